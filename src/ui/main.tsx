import '@fontsource-variable/inter/wght.css';
import './theme.css';
import { createRoot } from 'react-dom/client';
import { required } from '../engine/lookup';
import { App } from './app';

createRoot(required(document.getElementById('app'), 'element for the app')).render(<App />);
