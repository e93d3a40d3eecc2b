import { type Change, needsUnsealing } from "../../model/moves.ts";
import { type GameRecord, withLostSecret } from "../../model/records.ts";
import { scramble } from "../../model/scrambling.ts";
import { refusal, type Waiting } from "../../platform/api.ts";
import type { App } from "../../platform/app.ts";

/** Gives an old game the secret that its token holds, which the server tells to whoever resigns. */
export async function unsealing(app: App, { token }: GameRecord, waiting: Waiting): Promise<Change> {
  const asking = app.api.request("play", { token: token ?? "", resign: true }, waiting);
  const secret = await asking.then((view) => view.secret, (error) => void refusal(error));
  const hidden = secret && scramble(secret);
  return (record) => {
    if (record.token !== token || !needsUnsealing(record, app.dailyCodes)) return record;
    return hidden ? { ...record, hidden } : withLostSecret(record);
  };
}
