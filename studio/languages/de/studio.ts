import { install } from '../install';
import editor from './editor';
import views from './views';

install('de', { ...views, ...editor });
