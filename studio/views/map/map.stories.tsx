import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useRef, type ReactElement } from 'react';
import world from '../../../levels/boards/the-far-isles.json';
import { mountMap } from '.';
import { pictureOf } from '../text/pictures.fixtures';

interface MapProps {
  board: object;
  hasLattice?: boolean;
  isFitted?: boolean;
}

function MapBox({ board, hasLattice = false, isFitted = false }: MapProps): ReactElement {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const map = mountMap(container.current!, { tap() {}, steer() {}, look() {} });
    map.setLattice(hasLattice);
    void pictureOf(board).then((picture) => {
      map.draw({ ...picture, showsCoordinates: hasLattice });
      if (isFitted) map.fit();
    });
    return map.dispose;
  }, [board, hasLattice, isFitted]);
  return <div ref={container} style={{ width: 800, height: 560 }} />;
}

const meta: Meta<typeof MapBox> = {
  title: 'Views/Map',
  component: MapBox,
  argTypes: { board: { table: { disable: true } } },
};
export default meta;

type Story = StoryObj<typeof MapBox>;

export const World: Story = { render: (args) => <MapBox {...args} board={world} /> };
export const WholeWorld: Story = { ...World, args: { isFitted: true } };
export const EditingAnIsland: Story = { args: { board: { ruleset: 'wander' }, hasLattice: true } };
export const EditingAnEstate: Story = { args: { board: { ruleset: 'estates' }, hasLattice: true } };
export const EditingMarbles: Story = { args: { board: { ruleset: 'marbles' }, hasLattice: true } };
