/**
 * @generated SignedSource<<c1f6edbc67dc681f3a377da97a158a70>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type SectionPanel_section$data = {
  readonly bars: ReadonlyArray<{
    readonly label: string;
    readonly tone: Severity | null | undefined;
    readonly value: number;
  }>;
  readonly figures: ReadonlyArray<{
    readonly label: string;
    readonly tone: Severity | null | undefined;
    readonly value: string;
  }>;
  readonly summary: string;
  readonly table: {
    readonly headers: ReadonlyArray<string>;
    readonly rowCount: number;
    readonly rows: ReadonlyArray<{
      readonly cells: ReadonlyArray<{
        readonly detail: string | null | undefined;
        readonly text: string;
        readonly tone: Severity | null | undefined;
      }>;
    }>;
  } | null | undefined;
  readonly title: string;
  readonly trend: ReadonlyArray<{
    readonly day: string;
    readonly value: number;
  }>;
  readonly " $fragmentType": "SectionPanel_section";
};
export type SectionPanel_section$key = {
  readonly " $data"?: SectionPanel_section$data;
  readonly " $fragmentSpreads": FragmentRefs<"SectionPanel_section">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "value",
  "storageKey": null
},
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "tone",
  "storageKey": null
},
v2 = [
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "label",
    "storageKey": null
  },
  (v0/*:: as any*/),
  (v1/*:: as any*/)
];
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "SectionPanel_section",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "title",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "summary",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "ReportFigure",
      "kind": "LinkedField",
      "name": "figures",
      "plural": true,
      "selections": (v2/*:: as any*/),
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "ReportPoint",
      "kind": "LinkedField",
      "name": "trend",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "day",
          "storageKey": null
        },
        (v0/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "ReportBar",
      "kind": "LinkedField",
      "name": "bars",
      "plural": true,
      "selections": (v2/*:: as any*/),
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "ReportTable",
      "kind": "LinkedField",
      "name": "table",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "headers",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "rowCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "ReportRow",
          "kind": "LinkedField",
          "name": "rows",
          "plural": true,
          "selections": [
            {
              "alias": null,
              "args": null,
              "concreteType": "ReportCell",
              "kind": "LinkedField",
              "name": "cells",
              "plural": true,
              "selections": [
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "text",
                  "storageKey": null
                },
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "detail",
                  "storageKey": null
                },
                (v1/*:: as any*/)
              ],
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "ReportSection",
  "abstractKey": null
};
})();

(node as any).hash = "5c374d21021949cbf4d69a5f36507647";

export default node;
