// Shares a screen among parts, so that all of each shows and is as large as it can be.
//
// A part is {shapes, least, most}. Its shapes are the sizes {width, height} that hold it when it is
// not scaled. It reads poorly below the scale `least`, and gains nothing above `most`.

const MOST_COLUMNS = 3;
const STEPS = 12; // of a search by halves

// The largest scale at which a part fits a box, with the shape that gives it.
export function bestFit({ shapes, most }, width, height) {
  const fits = shapes.map((shape) => ({ shape, scale: Math.min(most, width / shape.width, height / shape.height) }));
  return fits.reduce((best, it) => (it.scale > best.scale ? it : best));
}

// A box {left, top, width, height} for each part. They run down one column and on to the next.
export function tile(parts, width, height, gap) {
  const plans = splits(parts, MOST_COLUMNS).map((columns) => easiest(columns, width - gap * (columns.length - 1), height, gap));
  const { columns, ease, widths, spread } = plans.reduce((best, it) => (it.ease > best.ease + 0.02 ? it : best));
  const boxes = [];
  let left = 0;
  columns.forEach((column, at) => {
    const heights = column.map((part) => heightAt(part, ease, widths[at]));
    const stretch = (height - gap * (column.length - 1)) / sum(heights);
    let top = 0;
    for (const each of heights) {
      boxes.push({ left, top, width: widths[at] * spread, height: each * stretch });
      top += each * stretch + gap;
    }
    left += widths[at] * spread + gap;
  });
  return boxes;
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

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
    const fits = sum(widths) <= width;
    if (fits) best = { columns, ease, widths, spread: width / sum(widths) };
    ease += (fits ? 0.5 : -0.5) / 2 ** step;
  }
  return best;
}
