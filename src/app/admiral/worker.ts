import '../no-eval';
import { expose } from 'comlink';
import { makeConsult } from '#games/load-admiral';

expose(makeConsult());
