// Line charts, distributions and heat maps, as SVG.

const palette = ['#2a7de1', '#e8710a', '#1e9e6a', '#c2409b', '#8a63d2', '#b09000', '#00a0b8', '#d9453d', '#7d8a96', '#8c5a3c'];

const formats = {
  share: value => `${+(100 * value).toFixed(1)}%`,
  change: ratio => `${ratio > 1 + 1e-9 ? '+' : ''}${+(100 * (ratio - 1)).toFixed(1)}%`,
  number: value => (+value.toPrecision(3)).toLocaleString('en', {maximumFractionDigits: 6}),
  power: exponent => exponent < 4 || !Number.isInteger(exponent) ? formats.number(10 ** exponent) : `10${[...`${exponent}`].map(digit => '⁰¹²³⁴⁵⁶⁷⁸⁹'[digit]).join('')}`,
  seconds(value) {
    const [size, unit] = [[1, 's'], [1e-3, 'ms'], [1e-6, 'µs']].find(([least]) => value >= least) ?? [1e-9, 'ns'];
    return `${+(value / size).toPrecision(3)} ${unit}`;
  },
};

function scale([least, most], [from, to], transform = value => value) {
  const span = transform(most) - transform(least);
  return value => span === 0 ? (from + to) / 2 : from + (to - from) * (transform(value) - transform(least)) / span;
}

function extent(values) {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

function evenTicks([least, most]) {
  if (least === most) return [least];
  const rough = (most - least) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find(factor => factor * power >= rough);
  const ticks = [];
  for (let i = Math.ceil(least / step - 1e-9); i * step <= most + step / 1e9; i++) ticks.push(+(i * step).toPrecision(12));
  return ticks;
}

function logTicks([least, most]) {
  if (most / least < 8) return evenTicks([least, most]);
  const ticks = [];
  for (let power = Math.floor(Math.log10(least)); 10 ** power <= most; power++) {
    ticks.push(...(most / least > 300 ? [1] : [1, 2, 5]).map(factor => factor * 10 ** power));
  }
  return ticks.filter(tick => tick >= least && tick <= most);
}

// At most so many, evenly spaced.
function thinned(items, most) {
  return items.filter((_, i) => i % Math.ceil(items.length / most) === 0);
}

const keyOf = (series, i) => ({colour: palette[(series.colour ?? i) % palette.length], name: series.name});

function yRange(chart, points) {
  const [least, most] = extent(points.flatMap(point => [point.low ?? point.y, point.high ?? point.y]));
  if (chart.format === 'change') return [Math.min(least, 1) / 1.02, Math.max(most, 1.05) * 1.02];
  if (chart.log) return [least / 1.1, most * 1.1];
  if (chart.format === 'share') return [0, chart.binWidth ? most : 1];
  // One very wide interval must not flatten all the lines, so it may run off the top.
  return [0, Math.min(most * 1.05, 1.5 * extent(points.map(point => point.y))[1]) || 1];
}

// A line with a band, or the steps of a histogram. Each point has its interval as a whisker.
function seriesParts(chart, series, points, colour, x, y) {
  const sides = chart.binWidth ? [-chart.binWidth / 2, chart.binWidth / 2] : [0];
  const trace = height => points.flatMap(point => sides.map(side => `${x(point.x + side)},${y(height(point) ?? point.y)}`));
  const [top, bottom] = chart.binWidth ? [point => point.y, () => 0] : [point => point.high, point => point.low];
  const whiskers = points.map(point => `M${x(point.x)} ${y(point.low ?? point.y)}V${y(point.high ?? point.y)}`);
  return [
    svg('polygon', {fill: colour, opacity: 0.15, points: [...trace(top), ...trace(bottom).reverse()].join(' ')}),
    svg('path', {class: 'whiskers', stroke: colour, opacity: 0.6, d: whiskers.join('')}),
    svg('polyline', {fill: 'none', stroke: colour, 'stroke-width': 1.6, points: trace(point => point.y).join(' ')}),
    ...points.map(point => svg(
      'circle', {cx: x(point.x), cy: y(point.y), r: 2, fill: colour, ...series.marks?.includes(point.x) && {r: 5, class: 'mark', stroke: 'currentColor'}},
      svg('title', {}, `${series.name}: ${point.note}`)))];
}

// What is counted in whole numbers gets no tick between them.
function xTicks(chart, xs, places) {
  if (chart.xNames) return thinned(places, 4);
  const ticks = (chart.logX ? logTicks : evenTicks)(xs);
  const whole = ticks.filter(Number.isInteger);
  if (chart.xFormat === 'power' && whole.length < 2) return thinned(evenTicks(xs.map(x => 10 ** x)).filter(Number.isInteger), 3).map(Math.log10);
  return chart.binWidth || places.every(Number.isInteger) ? whole : ticks;
}

// Calls `zoom` with the two places, in the picture's own units, that were dragged between.
function onDrag(picture, zoom) {
  const placeOf = event => {
    const box = picture.getBoundingClientRect();
    return (event.clientX - box.left) * frame.width / box.width;
  };
  picture.onpointerdown = down => {
    const band = picture.appendChild(svg('rect', {class: 'selection', y: frame.top, height: frame.height - frame.top - frame.bottom}));
    const ends = event => extent([placeOf(down), placeOf(event)]);
    window.onpointermove = event => filled(band, {x: ends(event)[0], width: ends(event)[1] - ends(event)[0]}, []);
    window.onpointerup = window.onpointercancel = event => {
      window.onpointermove = window.onpointerup = window.onpointercancel = null;
      band.remove();
      if (event.type === 'pointerup') zoom(ends(event));
    };
  };
}

// chart: {title, xTitle, yTitle, format, xFormat, log, logX, xNames, binWidth,
//         series: [{name, colour, marks, points: [{x, y, low, high, note}]}]}
// The reader may hide series, and zoom in on a range of x.
function lineChart(chart, hidden = [], range = null) {
  const inRange = series => series.points.filter(point => !range || (point.x >= range[0] && point.x <= range[1]));
  const shown = chart.series.filter(series => !hidden.includes(series)).flatMap(inRange);
  const points = shown.length > 0 ? shown : chart.series.flatMap(inRange);
  const ys = yRange(chart, points);
  const margin = (chart.binWidth ?? 0) / 2;
  const xs = extent(points.flatMap(point => [point.x - margin, point.x + margin]));
  const x = scale(xs, [frame.left + 6, frame.width - frame.right], chart.logX ? Math.log : undefined);
  const y = scale(ys, [frame.height - frame.bottom, frame.top], value => chart.log ? Math.log(value) : Math.min(value, ys[1]));
  const format = formats[chart.format];
  const origin = chart.format === 'change' ? 1 : 0;

  const parts = (chart.log ? logTicks : evenTicks)(ys).flatMap(tick => [
    svg('path', {stroke: 'currentColor', opacity: tick === origin ? 0.8 : 0.2, d: `M${frame.left} ${y(tick)}H${frame.width - frame.right}`}),
    yLabel(y(tick), format(tick))]);
  const places = [...new Set(points.map(point => point.x))].sort((a, b) => a - b);
  parts.push(...xTicks(chart, xs, places).map(tick => xLabel(x(tick), chart.xNames?.[tick] ?? formats[chart.xFormat ?? 'number'](tick))));

  const redraw = (...view) => result.replaceWith(lineChart(chart, ...view));
  const keys = chart.series.map((series, i) => {
    const isHidden = hidden.includes(series);
    if (!isHidden) parts.push(...seriesParts(chart, series, inRange(series), keyOf(series, i).colour, x, y));
    const toggle = () => redraw(isHidden ? hidden.filter(other => other !== series) : [...hidden, series], range);
    return {...keyOf(series, i), isHidden, toggle};
  });
  const result = figure(chart, parts, keys, range ? button({class: 'reset'}, () => redraw(hidden, null), 'Zoom out') : []);
  onDrag(result.querySelector('svg'), ([from, to]) => {
    const chosen = places.filter(place => x(place) >= from && x(place) <= to);
    if (chosen.length > 1) redraw(hidden, extent(chosen));
  });
  return result;
}

// A Gaussian kernel, with Silverman's rule for its width.
function densityOf(samples) {
  const sorted = [...samples].sort((a, b) => a - b);
  const quantile = share => sorted[Math.round(share * (sorted.length - 1))];
  const width = Math.max(0.67 * (quantile(0.75) - quantile(0.25)) * sorted.length ** -0.2, quantile(0.5) / 500);
  const at = value => sorted.reduce((sum, each) => sum + Math.exp(-(((value - each) / width) ** 2) / 2), 0) / width / sorted.length;
  return {at, ends: [quantile(0) - 3 * width, quantile(0.99) + 3 * width]};
}

// With fewer samples, the shape of a curve would be that of the kernel, and not of the times.
const minSamplesForDensity = 30;

function densityParts(chart, xs, x) {
  const places = Array.from({length: 201}, (_, i) => xs[0] + (xs[1] - xs[0]) * i / 200);
  const curves = chart.series.map(series => places.map(densityOf(series.samples).at));
  const floor = frame.height - frame.bottom - 16;
  const y = scale([0, extent(curves.flat())[1]], [floor, frame.top]);
  return chart.series.flatMap((series, i) => [
    svg('polygon', {fill: keyOf(series, i).colour, 'fill-opacity': 0.25, stroke: keyOf(series, i).colour,
                    points: `${x(xs[0])},${floor} ${places.map((place, j) => `${x(place)},${y(curves[i][j])}`).join(' ')} ${x(xs[1])},${floor}`}),
    svg('path', {stroke: keyOf(series, i).colour, opacity: 0.7,
                 d: series.samples.map(sample => `M${x(Math.min(sample, xs[1]))} ${floor + 3 + 7 * i}v6`).join('')})]);
}

// A band for each series, in which its samples go down in the order that they were taken.
function dotParts(chart, xs, x) {
  const band = (frame.height - frame.top - frame.bottom) / chart.series.length;
  return chart.series.flatMap((series, i) => series.samples.map((sample, j) => svg(
    'circle', {cx: x(sample), cy: frame.top + band * (i + 0.2 + 0.6 * j / series.samples.length), r: 3.5, fill: keyOf(series, i).colour, opacity: 0.8},
    svg('title', {}, `${series.name}: ${formats.seconds(sample)}`))));
}

// chart: {title, xTitle, series: [{name, samples}]}, in seconds.
function samplesChart(chart) {
  const isDense = chart.series.every(series => series.samples.length >= minSamplesForDensity);
  const [least, most] = extent(chart.series.flatMap(series => isDense ? densityOf(series.samples).ends : series.samples));
  const xs = isDense ? [least, most] : [least / 1.02, most * 1.02];
  const x = scale(xs, [frame.left / 2, frame.width - frame.right]);
  const parts = (isDense ? densityParts : dotParts)(chart, xs, x);
  parts.push(...evenTicks(xs).map(tick => xLabel(x(tick), formats.seconds(tick))));
  return figure({...chart, yTitle: isDense ? 'Density of samples' : 'Samples, from first to last'}, parts, chart.series.map(keyOf));
}

// map: {title, xTitle, yTitle, xs, ys, cells: [{x, y, share, note}]}
function heatMap(map) {
  const width = (frame.width - frame.left - frame.right) / map.xs.length;
  const height = (frame.height - frame.top - frame.bottom) / map.ys.length;
  const left = value => frame.left + width * map.xs.indexOf(value);
  const top = value => frame.height - frame.bottom - height * (map.ys.indexOf(value) + 1);
  // From dark violet, through green, to yellow.
  const colour = share => `rgb(${[68 - 300 * share + 485 * share ** 2, 1 + 340 * share - 110 * share ** 2, 84 + 275 * share - 322 * share ** 2].map(Math.round)})`;
  const parts = map.cells.map(cell => svg(
    'rect', {x: left(cell.x), y: top(cell.y), width: width + 0.3, height: height + 0.3, fill: colour(cell.share)},
    svg('title', {}, cell.note)));
  parts.push(...thinned(map.xs, 8).map(value => xLabel(left(value) + width / 2, `${value}`)),
             ...thinned(map.ys, 10).map(value => yLabel(top(value) + height / 2, `${value}`)));
  return figure(map, parts, [1, 0.75, 0.5, 0.25, 0].map(share => ({colour: colour(share), name: `${formats.share(share)} solvable`})));
}

// Each section: {title, table, isText, notes, charts, densities, maps}, all optional.
document.body.append(...data.sections.map(section => html(
  'section', {}, section.title ? html('h2', {}, section.title) : [],
  section.table ? table(section.table, section.isText) : [],
  html('ul', {}, (section.notes ?? []).map(note => html('li', {}, note))),
  html('div', {class: 'cards'}, (section.charts ?? []).filter(chart => chart.series).map(chart => lineChart(chart)),
       (section.densities ?? []).map(samplesChart), (section.maps ?? []).map(heatMap)))));
