/** Draw the results page's standings and chart as one picture. */

import { $, $$, make } from "../../ui/dom.js";

const WIDTH = 1080;
const MARGIN = 60;
const ROW = 100;
const FELT = "#17493a";

/** @param {CanvasRenderingContext2D} pen @param {string} colour @param {number} top @param {number} height */
function card(pen, colour, top, height) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(MARGIN, top, WIDTH - 2 * MARGIN, height, 24);
  pen.fill();
}

/** Copy the SVG's paths and texts, with the styles that the page gives them. @param {CanvasRenderingContext2D} pen @param {Element} chart */
function copyChart(pen, chart) {
  for (const part of chart.querySelectorAll("path, text")) {
    const style = getComputedStyle(part);
    const value = (/** @type {string} */ name) => Number(part.getAttribute(name));
    pen.fillStyle = pen.strokeStyle = style.color;
    if (part.tagName === "path") {
      pen.lineWidth = parseFloat(style.strokeWidth);
      pen.setLineDash((style.strokeDasharray.match(/[\d.]+/g) ?? []).map(Number));
      pen.stroke(new Path2D(part.getAttribute("d") ?? ""));
    } else {
      pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
      pen.textAlign =
        style.textAnchor === "middle" ? "center" : style.textAnchor === "end" ? "end" : "start";
      pen.fillText(part.textContent ?? "", value("x"), value("y"), value("textLength") || WIDTH);
    }
  }
}

export function drawPicture() {
  const rows = $$("standing");
  const chart = document.querySelector("[data-chart]");
  const box = chart instanceof SVGSVGElement ? chart.viewBox.baseVal : { width: 1, height: 0 };
  const inner = WIDTH - 2 * MARGIN;
  const chartTop = 240 + rows.length * ROW + 20;
  const chartHeight = (inner * box.height) / box.width;
  const canvas = make("canvas", { width: WIDTH, height: chartTop + chartHeight + MARGIN });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = FELT;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  pen.fillStyle = "#fbf6e9";
  pen.font = "36px system-ui, sans-serif";
  pen.fillText(`Whist · ${$("about").textContent}`, MARGIN, 90, inner);
  pen.font = "bold 80px Georgia, serif";
  pen.fillText($("verdict").textContent ?? "", MARGIN, 190, inner);
  for (const [index, row] of rows.entries()) {
    const top = 240 + index * ROW;
    const [place, name, total] = ["span", "b", "strong"].map(
      (tag) => row.querySelector(tag)?.textContent ?? "",
    );
    card(pen, place === "1" ? "#ffe27a" : "#fffefb", top, ROW - 12);
    pen.fillStyle = "#22202b";
    pen.font = "bold 48px system-ui, sans-serif";
    pen.textAlign = "left";
    pen.fillText(place, MARGIN + 32, top + 61);
    pen.fillText(name, MARGIN + 96, top + 61, inner - 300);
    pen.textAlign = "right";
    pen.fillText(total, WIDTH - MARGIN - 32, top + 61);
  }
  if (chart) {
    card(pen, getComputedStyle(chart).backgroundColor, chartTop, chartHeight);
    pen.translate(MARGIN, chartTop);
    pen.scale(inner / box.width, inner / box.width);
    copyChart(pen, chart);
  }
  // toBlob waits for the browser to be idle, which can take seconds.
  const bytes = Uint8Array.from(atob(canvas.toDataURL().split(",")[1]), (byte) =>
    byte.charCodeAt(0),
  );
  return new File([bytes], "whist.png", { type: "image/png" });
}
