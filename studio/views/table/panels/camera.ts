import { DEFAULT_CAMERA, rolled, seated, tilted, turned, withTopLock, zoomed } from '../../camera';
import { element, setText } from '../../play/element';
import { isLarge, type Camera } from '../../table-view';
import { strings } from '../strings';
import { button, checkbox, iconButton, labelled, menu, setHidden, setUsable } from './controls';
import type { IconName } from './icons';
import type { Panel, PanelHost } from './panel';

export function cameraPanel({ table }: PanelHost): Panel {
  const change = (to: (camera: Camera) => Camera): void => table.setCamera(to(table.status.camera));

  function stepper(
    label: string,
    step: (camera: Camera, steps: number) => Camera,
    [less, more]: [IconName, string][],
  ): { element: HTMLElement; show(text: string, isUsable?: boolean): void } {
    const value = element('span', { class: 'pt-value' });
    const down = iconButton(...less, () => change((camera) => step(camera, -1)));
    const up = iconButton(...more, () => change((camera) => step(camera, 1)));
    return {
      element: element('div', { class: 'pt-cluster', role: 'group', 'aria-label': label }, down, value, up),
      show(text, isUsable = true) {
        setText(value, text);
        for (const control of [down, up]) setUsable(control, isUsable);
      },
    };
  }

  const angle = stepper(strings.angle, turned, [
    ['anticlockwise', strings.turnLeft],
    ['clockwise', strings.turnRight],
  ]);
  const roll = stepper(strings.roll, rolled, [
    ['anticlockwise', strings.rollLeft],
    ['clockwise', strings.rollRight],
  ]);
  const tilt = stepper(strings.tilt, tilted, [
    ['minus', strings.tiltUp],
    ['plus', strings.tiltDown],
  ]);
  const zoom = stepper(strings.zoom, zoomed, [
    ['minus', strings.zoomOut],
    ['plus', strings.zoomIn],
  ]);
  const lock = checkbox(strings.topLock, (isOn) => change((camera) => withTopLock(camera, isOn)));
  const spin = checkbox(strings.autoRotate, (isAutoRotating) =>
    change((camera) => ({ ...camera, isAutoRotating })),
  );
  const solidRows = [tilt, roll, zoom].map(({ element: control }) =>
    element('div', { class: 'pt-row' }, control.ariaLabel!, control),
  );
  const solid = element('div', {}, labelled(lock), ...solidRows, labelled(spin));
  const seats = strings.sides.map((side, seat) =>
    button({}, () => change((camera) => seated(camera, seat)), side),
  );
  const reset = button({}, () => table.setCamera(DEFAULT_CAMERA), strings.resetCamera);
  const more = menu(
    'camera',
    strings.camera,
    solid,
    element('div', { class: 'pt-actions' }, ...seats, reset),
  );
  const panel = element('div', { class: 'pt-cluster pt-camera' }, angle.element, more);
  return {
    element: panel,
    update({ scene }, { camera, view }) {
      setHidden(panel, view === '1d' || (view === '2d' && isLarge(scene)));
      setHidden(solid, view !== '3d');
      angle.show(strings.degrees(camera.azimuth));
      roll.show(strings.degrees(camera.roll), !camera.isTopLocked);
      tilt.show(strings.degrees(camera.polar), !camera.isTopLocked);
      zoom.show(strings.percent(DEFAULT_CAMERA.distance / camera.distance));
      lock.checked = camera.isTopLocked;
      spin.checked = camera.isAutoRotating;
    },
  };
}
