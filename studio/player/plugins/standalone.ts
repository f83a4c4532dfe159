// The script of a level's playable HTML file that has plugins inside.
import { carried } from '../carried';
import { carriedOptions } from '../carried-level';
import { showSandboxedLevel } from './level';

showSandboxedLevel(carried.modules, carried.level, carriedOptions);
