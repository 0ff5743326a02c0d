import "./page.css";
import type { ComponentChildren } from "preact";
import { Brand, Disclaimer } from "./Brand";

/** The frame of every screen but the table. */
export function Page({ title, lead, children }: { title: string; lead?: string; children: ComponentChildren }) {
  return (
    <div class="page">
      <header class="horizon">
        <Dunes />
        <div class="page-width">
          <Brand />
          <h1>{title}</h1>
          {lead && <p>{lead}</p>}
        </div>
      </header>
      <main class="page-width stack">{children}</main>
      <footer class="page-width">
        <Disclaimer />
      </footer>
    </div>
  );
}

function Dunes() {
  return (
    <svg viewBox="0 0 1600 320" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <circle cx="1190" cy="92" r="40" fill="#f6e7c8" opacity=".9" />
      <circle cx="1278" cy="140" r="14" fill="#f6e7c8" opacity=".6" />
      <path d="M0 246c170-6 270-44 400-30s240 34 420 20 250-58 400-40 240 34 380 20v104H0Z" fill="#a4512e" />
      <path d="M0 232c150 6 330 46 560 40s330-14 470-52c130 40 360 44 570 26v74H0Z" fill="#6e3320" />
      <path d="M1030 220c-40 34 60 48 20 100h550v-74c-210 18-440 14-570-26Z" fill="#8a4226" />
      <path d="M0 290c140-4 200-22 300-30 140 36 420 44 700 34s420-26 600-12v38H0Z" fill="#3a2017" />
      <path d="M0 308c300-18 520 8 820 4s520-20 780-6v15H0Z" fill="#17120f" />
    </svg>
  );
}
