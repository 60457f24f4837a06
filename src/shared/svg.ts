import type { Drawing, Paint, Rect, Shape } from './drawing';
import { escapeMarkup } from './markup';

export function makeSvg({ width, height, shapes }: Drawing): string {
  const root = `xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"`;
  return `<svg ${root} stroke-linejoin="round" stroke-linecap="round">${shapes.map(element).join('')}</svg>`;
}

function element(shape: Shape): string {
  switch (shape.kind) {
    case 'rects':
      return `<path d="${shape.rects.map(outline).join('')}" ${paint(shape)}/>`;
    case 'circle':
      return `<circle cx="${shape.centre[0]}" cy="${shape.centre[1]}" r="${shape.radius}" ${paint(shape)}/>`;
    case 'line':
      return `<polyline points="${shape.points.join(' ')}" ${paint(shape)}/>`;
    case 'text': {
      const place = `x="${shape.centre[0]}" y="${shape.centre[1]}" text-anchor="middle" dominant-baseline="central"`;
      return `<text ${place} font-size="${shape.size}" font-weight="600" ${paint(shape)}>${escapeMarkup(shape.text)}</text>`;
    }
    case 'polygon':
      return `<polygon points="${shape.points.join(' ')}" ${paint(shape)}/>`;
  }
}

function outline({ x, y, width, height, corners = [0, 0, 0, 0] }: Rect): string {
  const [topLeft, topRight, bottomRight, bottomLeft] = corners;
  return (
    `M${x + topLeft} ${y}H${x + width - topRight}${arc(topRight, 1, 1)}` +
    `V${y + height - bottomRight}${arc(bottomRight, -1, 1)}` +
    `H${x + bottomLeft}${arc(bottomLeft, -1, -1)}V${y + topLeft}${arc(topLeft, 1, -1)}Z`
  );
}

function arc(radius: number, dx: number, dy: number): string {
  return radius ? `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}` : '';
}

function paint({ fill = 'none', stroke, lineWidth = 1 }: Paint): string {
  const line = stroke ? ` stroke="${escapeMarkup(stroke)}" stroke-width="${lineWidth}"` : '';
  return `fill="${escapeMarkup(fill)}"${line}`;
}
