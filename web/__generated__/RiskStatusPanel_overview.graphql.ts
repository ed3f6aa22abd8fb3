/**
 * @generated SignedSource<<92def415597b8ecb78cf597adcc5b374>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type RiskStatus = "IGNORED" | "INVESTIGATING" | "MITIGATING" | "OPEN" | "RESOLVED";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type RiskStatusPanel_overview$data = {
  readonly activeCount: number;
  readonly severities: ReadonlyArray<{
    readonly change: number;
    readonly count: number;
    readonly severity: Severity;
  }>;
  readonly statuses: ReadonlyArray<{
    readonly change: number;
    readonly count: number;
    readonly status: RiskStatus;
  }>;
  readonly " $fragmentType": "RiskStatusPanel_overview";
};
export type RiskStatusPanel_overview$key = {
  readonly " $data"?: RiskStatusPanel_overview$data;
  readonly " $fragmentSpreads": FragmentRefs<"RiskStatusPanel_overview">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "count",
  "storageKey": null
},
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "change",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "RiskStatusPanel_overview",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "activeCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "SeverityTrend",
      "kind": "LinkedField",
      "name": "severities",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "severity",
          "storageKey": null
        },
        (v0/*:: as any*/),
        (v1/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "StatusTrend",
      "kind": "LinkedField",
      "name": "statuses",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "status",
          "storageKey": null
        },
        (v0/*:: as any*/),
        (v1/*:: as any*/)
      ],
      "storageKey": null
    }
  ],
  "type": "RiskOverview",
  "abstractKey": null
};
})();

(node as any).hash = "5b8eca27977b306de7e21603d47d5667";

export default node;
