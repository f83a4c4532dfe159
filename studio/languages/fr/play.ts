import { install } from '../install';
import player from './player';
import views from './views';

install('fr', { ...views, ...player });
