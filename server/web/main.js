// Starts the page.

import "./app.js";
import { startAlerts } from "./alerts.js";
import { followQueue } from "./net/queue.js";
import { Refusal } from "./net/refusal.js";
import { session } from "./net/session.js";
import { toast } from "./ui/notices.js";
import { followLink } from "./ui/routes.js";
import { sentence } from "./ui/words.js";

// So a button need only ask: whatever the server refuses, the user reads why.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) {
    event.preventDefault();
    toast(sentence(event.reason.message));
  }
});
addEventListener("click", followLink);
startAlerts();
followQueue();
session.start();
