// What a player's tab keeps through a reload. Where the browser forbids storage, it keeps nothing.

export function recall(name, otherwise) {
  try {
    return JSON.parse(sessionStorage.getItem(`phone ${name}`)) || otherwise;
  } catch (error) {
    return otherwise;
  }
}

// An empty value is removed.
export function remember(name, value) {
  try {
    if (value && value.length !== 0) sessionStorage.setItem(`phone ${name}`, JSON.stringify(value));
    else sessionStorage.removeItem(`phone ${name}`);
  } catch (error) {
    // It then lasts as long as the page does.
  }
}
