// Redraws #live by changing only what differs. Every other element stays as it is, with what was typed in it, its
// focus, how far it was scrolled and whether it was open. And a CSS transition can show what did change.
//
// An element with a new `id` or `data-key` is a new element, so its CSS animation plays.

// The browser and the other scripts set these. The server never does.
const NOT_THE_SERVERS = ["open", "aria-disabled", "aria-busy"];
const HOLDS_STATE = "input[id], select[id], [popover], details[id]";

htmx.defineExtension("morph", {
  handleSwap(style, target, reply) {
    if (style !== "morph") return false;
    morph(target, reply.firstElementChild);
    return [target];
  },
});

function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  copyAttributes(old, fresh);
  morphChildren(old, fresh);
}

function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !NOT_THE_SERVERS.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function morphChildren(parent, freshParent) {
  const partners = pairUp([...parent.children], [...freshParent.children]);
  const kept = new Set(partners.values());
  for (const node of [...parent.childNodes]) {
    if (!kept.has(node)) node.remove();
  }

  // Everything before `next` is in its place. Moving an element would take its focus, so others go around that one.
  let next = parent.firstChild;
  for (const fresh of [...freshParent.childNodes]) {
    const old = partners.get(fresh);
    if (old && (old === next || (isInUse(old) && comesAfter(old, next)))) next = old.nextSibling;
    else parent.insertBefore(old ?? fresh, next);
    if (old) morph(old, fresh);
  }
}

function isInUse(element) {
  return element.matches(":focus-within, :popover-open, :has(:popover-open)");
}

function comesAfter(element, other) {
  return other !== null && Boolean(other.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);
}

// Finds each fresh element's old self: first by a field that both hold, and then by their order.
function pairUp(oldElements, freshElements) {
  const partners = new Map();
  const free = new Map(oldElements.map((old) => [old, identityOf(old)]));

  function pair(fresh, fits) {
    const identity = identityOf(fresh);
    const old = oldElements.find((candidate) => free.get(candidate) === identity && fits(candidate));
    if (!old) return;
    partners.set(fresh, old);
    free.delete(old);
  }

  for (const fresh of freshElements) {
    const held = [...fresh.querySelectorAll(HOLDS_STATE)].map((field) => document.getElementById(field.id));
    if (held.length > 0) pair(fresh, (old) => held.some((field) => old.contains(field)));
  }
  for (const fresh of freshElements) {
    if (!partners.has(fresh)) pair(fresh, () => true);
  }
  return partners;
}

// A button that plays another move is another button, and a field that fills in something else is another field.
function identityOf(element) {
  const names = ["id", "data-key", "name", "type", "formaction", "popovertarget"];
  if (element.matches("option, [name=move], [type=radio]")) names.push("value");
  return [element.tagName, ...names.map((name) => element.getAttribute(name))].join(" ");
}
