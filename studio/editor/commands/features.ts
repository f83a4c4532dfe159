import { auditCommands } from '../audits/commands';
import { helpCommands } from '../help/commands';
import { languageCommands } from '../language/commands';
import { packCommands } from '../pack/commands';
import { physicsCommands } from '../physics/commands';
import { reviewCommands } from '../review/commands';
import { runCommands } from '../runs/commands';
import { cameraCommands } from '../stage/camera/commands';
import { selectionCommands } from '../stage/selection/commands';
import { toolCommands } from '../stage/tools/commands';
import { storageCommands } from '../storage/commands';

export const FEATURE_COMMANDS = {
  ...packCommands,
  ...storageCommands,
  ...reviewCommands,
  ...physicsCommands,
  ...selectionCommands,
  ...toolCommands,
  ...cameraCommands,
  ...runCommands,
  ...auditCommands,
  ...languageCommands,
  ...helpCommands,
};
