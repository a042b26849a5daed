import { showTown } from '../app';
import { WorkerTown } from './worker_town';

showTown(new WorkerTown());
