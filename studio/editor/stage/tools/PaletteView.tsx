import { Fragment, useEffect, useReducer, type ReactNode } from 'react';
import { Button, Separator, Toolbar } from 'react-aria-components';
import type { Scheme } from '../../../engine/level/document';
import { Tooltip } from '../../ui';
import { fetchSamples } from './samples';
import { strings } from './strings';
import { ToolPicture } from './ToolPicture';
import type { Tool } from './tools';
import './palette.css';

export interface PaletteViewProps {
  tools: readonly Tool[];
  /** The id of the tool in hand. */
  armed: string;
  /** The ids of the mechanics that the selection has. */
  applied: readonly string[];
  scheme: Scheme;
  isDisabled?: boolean;
  onPointerDown?(press: PointerEvent, tool: Tool): void;
  onPick(tool: Tool, by: 'pointer' | 'keyboard'): void;
}

/** A strip of tools and mechanics. It is one stop for Tab, and the arrows move along it. */
export function PaletteView({
  tools,
  armed,
  applied,
  scheme,
  isDisabled,
  onPointerDown,
  onPick,
}: PaletteViewProps): ReactNode {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => void fetchSamples(tools, redraw), [tools]);
  return (
    <Toolbar className="tool-palette" aria-label={strings.palette}>
      {tools.map((tool, index) => {
        const isApplied = applied.includes(tool.id);
        const help = (
          <span className="tool-help">
            <b>{tool.title}</b>
            {tool.description}
            {isApplied && <i>{strings.onSelection}</i>}
          </span>
        );
        return (
          <Fragment key={tool.id}>
            {index > 0 && tools[index - 1].group !== tool.group && <Separator orientation="vertical" />}
            <Tooltip content={help} shortcut={tool.shortcut}>
              <Button
                className="tool-item"
                aria-label={tool.title}
                aria-pressed={tool.id === armed}
                data-applied={isApplied || undefined}
                isDisabled={isDisabled}
                onPointerDown={(event) =>
                  event.button === 0 && !isDisabled && onPointerDown?.(event.nativeEvent, tool)
                }
                onPress={({ pointerType }) =>
                  onPick(
                    tool,
                    pointerType === 'keyboard' || pointerType === 'virtual' ? 'keyboard' : 'pointer',
                  )
                }
              >
                <ToolPicture {...{ tool, scheme }} />
                {tool.shortcut && <kbd aria-hidden data-key={tool.shortcut} />}
              </Button>
            </Tooltip>
          </Fragment>
        );
      })}
    </Toolbar>
  );
}
