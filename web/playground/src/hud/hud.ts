import { button, element, messageOf } from "./dom.ts";

const TOAST_MILLISECONDS = 3500;

/** What lies over the picture. The regions are emptied when a page closes. */
export class Hud {
  /** Cards, from the top down. */
  readonly left = element("div", "region left");
  /** For a page that has no control panel. */
  readonly right = element("div", "region right");
  /** Over the middle of the picture. It takes no clicks. */
  readonly centre = element("div", "region centre");
  /** Above the key hints. */
  readonly bottom = element("div", "region bottom");
  readonly notices = element("div", "notices");
  #toastTimer = 0;

  /** A line that goes away by itself. */
  toast(text: string): void {
    const toast = element("p", "notice toast", text);
    toast.role = "status";
    this.notices.querySelector(".toast")?.remove();
    this.notices.append(toast);
    clearTimeout(this.#toastTimer);
    this.#toastTimer = window.setTimeout(() => toast.remove(), TOAST_MILLISECONDS);
  }

  /** Stays until it is dismissed, or replaced by the next. */
  showError(error: unknown): void {
    const text = element("span", "", messageOf(error));
    text.role = "alert";
    const dismiss = button("Dismiss", () => this.clearError());
    this.clearError();
    this.notices.append(element("p", "notice error", text, dismiss));
  }

  clearError(): void {
    this.notices.querySelector(".error")?.remove();
  }

  /** Runs `action`, and shows what it throws. Tells whether it succeeded. */
  attempt(action: () => void): boolean {
    try {
      action();
    } catch (error) {
      this.showError(error);
      return false;
    }
    this.clearError();
    return true;
  }

  clear(): void {
    for (const region of [this.left, this.right, this.centre, this.bottom, this.notices]) {
      region.replaceChildren();
    }
  }
}
