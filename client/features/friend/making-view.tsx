/** Making a challenge, with the list of earlier ones. */

import type { VNode } from "preact";
import type { Challenge } from "../../model/challenges.ts";
import { _ } from "../../platform/text.ts";
import { Button } from "../../ui/controls.tsx";
import { MakerView } from "../setup/maker-view.tsx";
import type { Maker } from "../setup/maker.ts";
import { Challenges } from "./challenge-list.tsx";
import type { FriendPage } from "./controller.ts";

export function MakingView({ page, maker, answered }: { page: FriendPage; maker: Maker; answered?: Challenge }): VNode {
  if (answered) {
    const about = _("One link carries it and your result to your friend.");
    return <MakerView maker={maker} about={about} />;
  }
  return (
    <MakerView
      maker={maker}
      about={_("You get a link to send, which does not give it away.")}
    >
      <section class="card race-offer" aria-label={_("Race")} inert={page.isStartingRace.value}>
        <p class="quiet">{_("Or race: everyone plays one random code, and you do too.")}</p>
        <Button onClick={() => page.startRace(maker.rules)}>{_("Start a race")}</Button>
      </section>
      <Challenges page={page} />
    </MakerView>
  );
}
