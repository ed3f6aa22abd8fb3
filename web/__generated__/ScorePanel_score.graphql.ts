/**
 * @generated SignedSource<<d8d8d211e9f06b20cbe3358b5d7d5de3>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Grade = "A" | "B" | "C" | "D";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type ScorePanel_score$data = {
  readonly grade: Grade;
  readonly history: ReadonlyArray<{
    readonly day: string;
    readonly value: number;
  }> | null | undefined;
  readonly nextGrade: {
    readonly fixCount: number;
    readonly fixes: ReadonlyArray<{
      readonly name: string;
      readonly riskCount: number;
      readonly severity: Severity;
      readonly type: {
        readonly uuid: string;
      } | null | undefined;
    }>;
    readonly grade: Grade;
    readonly value: number;
  } | null | undefined;
  readonly terms: ReadonlyArray<{
    readonly basePoints: number;
    readonly name: string;
    readonly points: number;
    readonly riskCount: number;
    readonly severity: Severity;
    readonly type: {
      readonly uuid: string;
    } | null | undefined;
  }> | null | undefined;
  readonly value: number;
  readonly " $fragmentType": "ScorePanel_score";
};
export type ScorePanel_score$key = {
  readonly " $data"?: ScorePanel_score$data;
  readonly " $fragmentSpreads": FragmentRefs<"ScorePanel_score">;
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
  "name": "grade",
  "storageKey": null
},
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "severity",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "riskCount",
  "storageKey": null
},
v5 = {
  "alias": null,
  "args": null,
  "concreteType": "RiskType",
  "kind": "LinkedField",
  "name": "type",
  "plural": false,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "uuid",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ScorePanel_score",
  "selections": [
    (v0/*:: as any*/),
    (v1/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "concreteType": "ThreatScoreSnapshot",
      "kind": "LinkedField",
      "name": "history",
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
      "concreteType": "ThreatScoreTerm",
      "kind": "LinkedField",
      "name": "terms",
      "plural": true,
      "selections": [
        (v2/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "points",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "basePoints",
          "storageKey": null
        },
        (v3/*:: as any*/),
        (v4/*:: as any*/),
        (v5/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "NextGrade",
      "kind": "LinkedField",
      "name": "nextGrade",
      "plural": false,
      "selections": [
        (v1/*:: as any*/),
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "fixCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "ThreatScoreTerm",
          "kind": "LinkedField",
          "name": "fixes",
          "plural": true,
          "selections": [
            (v2/*:: as any*/),
            (v3/*:: as any*/),
            (v4/*:: as any*/),
            (v5/*:: as any*/)
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "ThreatScore",
  "abstractKey": null
};
})();

(node as any).hash = "2c8b6151189141a6f92e732751f10fd1";

export default node;
