// The entry point of the page that OBS shows.

import { startLive } from "./live.js";

startLive(() => new Request(location.href, { method: "POST" }));
