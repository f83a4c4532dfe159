import './tokens.css';
import './base.css';
// Here too, so that they come before every feature's own, whichever chunk their component ends up in.
import './overlay.css';
import './button.css';
import './empty-state.css';
import './inputs.css';
import './segmented.css';
import './verdict-dot.css';

export { Button, IconButton } from './Button';
export { Dialog } from './Dialog';
export { EmptyState } from './EmptyState';
export { Chips, Select, Switch, TextInput } from './inputs';
export { AnchoredMenu, Menu, MenuItem, MenuSeparator } from './Menu';
export { NumberInput } from './NumberInput';
export { PopoverButton, type Anchor } from './PopoverButton';
export { Segmented } from './Segmented';
export { Tooltip } from './Tooltip';
export { VerdictDot } from './VerdictDot';
