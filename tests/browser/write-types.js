import { writeFile } from "node:fs/promises";
import { Server } from "./server.js";
import { TYPES_FILE, typesOf } from "./types.js";

const server = await Server.start();
await writeFile(TYPES_FILE, await typesOf(server)).finally(() => server.stop());
