/** The second tap of a double tap must not press whatever the first one has brought under the finger. */

const DOUBLE_TAP = 500;

interface Tap {
  control: Element;
  box: DOMRect;
  at: number;
}

function isWithin({ left, right, top, bottom }: DOMRect, { clientX, clientY }: MouseEvent): boolean {
  return clientX > left && clientX < right && clientY > top && clientY < bottom;
}

export function guardDoubleTaps(): void {
  let last: Tap | null = null;
  let isTouching = false;

  addEventListener("pointerdown", (event) => isTouching = event.pointerType === "touch", true);
  addEventListener("click", (event) => {
    if (!event.detail || !(event.target instanceof Element)) return;
    const control = event.target.closest("button, a, label, summary") ?? event.target;
    const isSecond = last && event.timeStamp - last.at < DOUBLE_TAP && (isTouching || event.detail > 1);
    if (last && isSecond && isWithin(last.box, event) && control !== last.control) {
      event.preventDefault();
      event.stopPropagation();
    } else if (control.matches("button, a")) {
      last = { control, box: control.getBoundingClientRect(), at: event.timeStamp };
    } else {
      last = null;
    }
  }, true);
}
