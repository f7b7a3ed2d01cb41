// Shares a screen among parts, so that all of each shows and is as large as it can be.
//
// A part is {name, shapes, least, most}. Its shapes are the sizes {width, height} that hold it when it is
// not scaled, some with their rows set in columns of so many `lines`.
// It reads poorly below the scale `least`, and gains nothing above `most`.

const MOST_COLUMNS = 3;
const WORTH_A_CHANGE = 0.04; // of ease, over an earlier plan
const STEPS = 12; // of a search by halves
let lastPlan; // It is favoured, so that parts seldom change places.

const nameOf = ({ columns }) => JSON.stringify(columns.map((column) => column.map((part) => part.name)));

// The largest scale at which a part fits a box, with the shape that gives it.
export function bestFit({ shapes, most }, width, height) {
  const fits = shapes.map((shape) => ({ shape, scale: Math.min(most, width / shape.width, height / shape.height) }));
  return fits.reduce((best, it) => (it.scale > best.scale || (it.scale === best.scale && isNeater(it.shape, best.shape)) ? it : best));
}

// Of two that fit as well, the one with less wrapping, but no more columns.
function isNeater(shape, other) {
  return shape.lines === other.lines && shape.height < other.height;
}

// A box {part, left, top, width, height} for each part. They run down one column and on to the
// next, in whichever of the given orders suits them best.
export function tile(orders, width, height, gap) {
  const plans = [].concat(...orders.map((parts) => splits(parts, MOST_COLUMNS))).map((columns) => easiest(columns, width, height, gap));
  const worth = (plan) => plan.ease + (plan.columns && nameOf(plan) === lastPlan ? 2 * WORTH_A_CHANGE : 0);
  const { columns, ease, widths } = plans.reduce((best, it) => (worth(it) > worth(best) + WORTH_A_CHANGE ? it : best));
  lastPlan = nameOf({ columns });
  const boxes = [];
  let left = 0;
  columns.forEach((column, at) => {
    let top = 0;
    heightsIn(column, ease, widths[at], height - gap * (column.length - 1)).forEach((each, n) => {
      boxes.push({ part: column[n], left, top, width: widths[at], height: each });
      top += each + gap;
    });
    left += widths[at] + gap;
  });
  return boxes;
}

// Spare height is shared out, and an `elastic` part takes what the others cannot use.
function heightsIn(column, ease, width, height) {
  const needs = column.map((part) => heightAt(part, ease, width));
  const shares = needs.map((it) => (it * height) / sum(needs));
  if (!column.some((part) => part.elastic)) return shares;
  const used = column.map((part, at) => {
    const { shape, scale } = bestFit(part, width, shares[at]);
    return part.elastic ? 0 : shape.height * scale;
  });
  return used.map((it) => it || height - sum(used));
}

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

// Every way to cut a list into so many runs or fewer. Those with a short first run come first.
function splits(parts, most) {
  const found = [];
  for (let cut = 1; most > 1 && cut < parts.length; cut += 1) {
    for (const rest of splits(parts.slice(cut), most - 1).reverse()) found.push([parts.slice(0, cut), ...rest]);
  }
  return [...found, [parts]];
}

// Ease runs from 0, where all vanishes, through 1, where each part is at its least, to 2, its most.
function scaleAt({ least, most }, ease) {
  return ease < 1 ? least * ease : least + (most - least) * (ease - 1);
}

function heightAt(part, ease, width) {
  const scale = scaleAt(part, ease);
  return scale * Math.min(...part.shapes.filter((it) => it.width * scale <= width).map((it) => it.height));
}

// The narrowest that a column can be.
function widthAt(column, ease, height) {
  const widths = [].concat(...column.map((part) => part.shapes.map((it) => it.width * scaleAt(part, ease))));
  const holds = (width) => sum(column.map((part) => heightAt(part, ease, width))) <= height;
  return widths.sort((a, b) => a - b).find(holds) || Infinity;
}

function easiest(columns, width, height, gap) {
  let best = { ease: -1 };
  for (let step = 0, ease = 1; step < STEPS; step += 1) {
    const widths = columns.map((column) => widthAt(column, ease, height - gap * (column.length - 1)));
    const spread = (width - gap * (columns.length - 1)) / sum(widths);
    const fits = spread >= 1;
    if (fits) best = { columns, ease, widths: widths.map((it) => it * spread) };
    ease += (fits ? 0.5 : -0.5) / 2 ** step;
  }
  return best;
}
