import { COMMAND_IDS, COMMANDS, labelOf } from '../commands/commands';
import { describeShortcut } from '../commands/shortcut';
import { KEYS as LIST_KEYS } from '../pack/commands';
import { KEYS as VIEW_KEYS } from '../stage/camera/commands';
import { KEYS as STAGE_KEYS } from '../stage/selection/commands';
import { useStage } from '../stage/stage-store';
import { KEYS as TOOL_KEYS } from '../stage/tools/commands';
import { strings as shell } from '../strings';
import { strings } from './strings';

interface Row {
  keys: string[];
  label: string;
}

const { does, keys, sections } = strings;

const commandRows = (): Row[] =>
  COMMAND_IDS.flatMap((id) => {
    const [first] = COMMANDS[id].shortcuts ?? [];
    return first && id !== 'stop' ? [{ keys: [describeShortcut(first)], label: labelOf(id) }] : [];
  });

/** These go by place, so their letters are those of the layout in use. */
function playingRows(): Row[] {
  const on = useStage.getState().status?.keyLabels;
  const levers = on && [
    { keys: [on.rewind], label: does.rewind },
    { keys: [on.retry], label: does.retry },
    { keys: [on.scheme], label: does.scheme },
    { keys: [on.turnLeft, on.turnRight], label: does.turn },
    { keys: [on.shorter, on.narrower, on.taller, on.wider], label: does.resize },
  ];
  return [
    { keys: ['←', '→'], label: does.run },
    { keys: [keys.space], label: does.jump },
    ...(levers ?? []),
    { keys: [keys.escape], label: does.stop },
  ];
}

export const shortcutSections = (): { title: string; rows: Row[] }[] => [
  {
    title: sections.anywhere,
    rows: [
      ...commandRows(),
      { keys: ['F6'], label: does.nextPanel },
      { keys: ['?'], label: strings.shortcuts },
    ],
  },
  { title: sections.stage, rows: STAGE_KEYS },
  { title: sections.tools, rows: TOOL_KEYS },
  { title: sections.view, rows: VIEW_KEYS },
  { title: sections.lists, rows: LIST_KEYS },
  { title: sections.playing, rows: playingRows() },
  {
    title: sections.json,
    rows: [
      { keys: [`${shell.keys.control}+${keys.space}`], label: does.complete },
      { keys: ['F8'], label: does.nextProblem },
      { keys: [describeShortcut({ key: 'f' })], label: does.find },
      { keys: [`${shell.keys.control}+M`], label: does.leave },
    ],
  },
];
