import { Monitor, Smartphone } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { language } from '../../views/language';
import { Segmented } from '../ui';
import { strings } from './strings';
import './publish.css';

const words = strings.preview;

/** In CSS px. */
const SCREENS = { desktop: { w: 1024, h: 680 }, phone: { w: 390, h: 700 } };
const DEVICES = [
  { value: 'desktop', label: words.desktop, icon: Monitor },
  { value: 'phone', label: words.phone, icon: Smartphone },
] as const;

/** A page that is handed over as text has no address to hold a `?lang`, so the browser's languages are stood in for. */
const inStudioLanguage = (html: string): string =>
  html.replace(
    '<head>',
    `<head><script>Object.defineProperty(navigator, 'languages', { value: ['${language}'] })</script>`,
  );

interface PreviewProps {
  html: string;
  /** Beside the choice of screen. */
  children?: ReactNode;
}

/** The very file that is downloaded, on a screen of a real size, which is scaled to fit. */
export function Preview({ html, children }: PreviewProps): ReactNode {
  const [device, setDevice] = useState<keyof typeof SCREENS>(innerWidth < 600 ? 'phone' : 'desktop');
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setRoom(contentRect));
    observer.observe(stage.current!);
    return () => observer.disconnect();
  }, []);
  // Not by a blob's address, in which a sandbox may not go to a `#`.
  const page = useMemo(() => inStudioLanguage(html), [html]);
  const { w, h } = SCREENS[device];
  const scale = Math.min(1, room.width / w, room.height / h);
  return (
    <div className="publish-preview">
      <div className="share-buttons">
        {children}
        <Segmented
          label={words.screen}
          value={device}
          options={DEVICES}
          onChange={(chosen) => setDevice(chosen)}
        />
      </div>
      <div ref={stage} className="publish-stage" data-device={device}>
        <iframe
          title={words.title}
          srcDoc={page}
          // With no origin, it can reach neither the studio nor its storage.
          sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"
          style={{ width: w, height: h, transform: `scale(${scale})` }}
        />
      </div>
    </div>
  );
}
