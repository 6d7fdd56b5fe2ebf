/** The load generator: `node main.js LOAD SETTINGS_AS_JSON`. Any error or refusal ends it with a failure. */

import { churn, crowd, games, idle } from "./games.js";
import { needle } from "./needle.js";

const [load, settings] = process.argv.slice(2);
await { needle, idle, games, crowd, churn }[load](JSON.parse(settings));
process.exit();
