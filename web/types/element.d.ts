/** `<hangtime-chart>`. Its other attributes are `theme`, `sliders`, `inspector`, `play`, `steer` and `site`. */
export interface HangtimeChartElement extends HTMLElement {
  /** Reflects the `link` attribute. */
  link: string;
}

declare global {
  interface HTMLElementTagNameMap {
    "hangtime-chart": HangtimeChartElement;
  }
}
