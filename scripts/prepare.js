// npm runs this when it installs from a git URL. So does pnpm, during the very install that `build` starts.
import { build } from './workspace.js';

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) build();
