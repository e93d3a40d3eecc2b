/** What a challenge's own page offers to send. */

import { type Challenge, isKnown } from "../../model/challenges.ts";
import { sentResult } from "../../model/letters.ts";
import { _ } from "../../platform/text.ts";
import type { Content } from "./sealed-link.ts";

export interface Invitation {
  title: string;
  about: string;
  message: (link: string) => string;
  content: Content;
}

/** `answered` is the challenge that this one is sent back for. */
export function invitationTo(challenge: Challenge, answered: Challenge | undefined): Invitation {
  const { token, role, race, results } = challenge;
  const result = sentResult(challenge);
  if (race) {
    return {
      title: _("A race"),
      about: _("Everyone with this link plays the same code."),
      message: (link) => _("Race me to this code! {link}", { link }),
      content: result ? { race, result } : { race, challenge: token },
    };
  }
  if (role === "received" && isKnown(challenge)) {
    return {
      title: _("A friend’s challenge"),
      about: _("This link holds your result."),
      message: (link) => _("Here is how I did: {link}", { link }),
      content: { result },
    };
  }
  if (role === "received") {
    return {
      title: _("A friend’s challenge"),
      about: _("Others can play it with this link."),
      message: (link) => _("Can you crack this code? {link}", { link }),
      content: token,
    };
  }
  const title = results.length ? _("Your challenge") : _("Your challenge is ready");
  if (!answered) {
    return {
      title,
      about: _("Send this link. The code is sealed inside it."),
      message: (link) => _("Can you crack my code? {link}", { link }),
      content: token,
    };
  }
  return {
    title,
    about: _("Send this link. It holds your result and your new code."),
    message: (link) => _("Your turn! {link}", { link }),
    content: { race: answered.race, result: sentResult(answered), challenge: token },
  };
}
