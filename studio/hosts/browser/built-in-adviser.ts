import { createAdviser, type Adviser } from '../../engine/runtime/adviser';
import { auditingRegistry } from '../built-in-audits';

export const builtInAdviser: Adviser = createAdviser(auditingRegistry);
