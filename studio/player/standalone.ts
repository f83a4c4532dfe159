// The script of a playable HTML file, whose level and theme are in the page itself.
import { carried } from './carried';
import { carriedOptions } from './carried-level';
import { showLevel } from './page';

showLevel(carried.level, carriedOptions);
