import './tokens.css';
import './base.css';

export { Button, IconButton } from './Button';
export { Dialog } from './Dialog';
export { Menu, MenuItem, MenuSeparator } from './Menu';
export { Segmented } from './Segmented';
export { Tooltip } from './Tooltip';
export { VerdictDot } from './VerdictDot';
