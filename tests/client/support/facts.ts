/** Importing this gives the client Python's facts, in English. */

import facts from "../../../client/generated/facts.json" with { type: "json" };
import { setFacts } from "../../../client/model/facts.ts";

setFacts(facts);
