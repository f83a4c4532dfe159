import './tokens.css';
import './base.css';

export { Button, IconButton } from './Button';
export { Dialog } from './Dialog';
export { EmptyState } from './EmptyState';
export { Chips, Select, Switch, TextInput } from './inputs';
export { Menu, MenuItem, MenuSeparator } from './Menu';
export { NumberInput } from './NumberInput';
export { Segmented } from './Segmented';
export { Tooltip } from './Tooltip';
export { VerdictDot } from './VerdictDot';
