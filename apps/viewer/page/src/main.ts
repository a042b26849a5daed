import { showTown } from './app';
import { httpTown } from './http_town';

showTown(httpTown);
