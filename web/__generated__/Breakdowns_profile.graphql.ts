/**
 * @generated SignedSource<<20f13311351a9d8a4275a0f82d66bc8d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Grade = "A" | "B" | "C" | "D";
export type RiskKind = "COMPANY_DOMAIN" | "DARK_WEB_SEARCH_RESULT" | "INTELLIGENCE" | "LEAKED_CREDENTIAL" | "LOGO_SEARCH" | "NEWS_ARTICLE" | "VULNERABILITY";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type Breakdowns_profile$data = {
  readonly person: {
    readonly threatScore: {
      readonly grade: Grade;
      readonly value: number;
    } | null | undefined;
  } | null | undefined;
  readonly recordCategories: ReadonlyArray<{
    readonly activeCount: number;
    readonly count: number;
    readonly kind: RiskKind;
    readonly severity: Severity | null | undefined;
  }> | null | undefined;
  readonly scoreTerms: ReadonlyArray<{
    readonly name: string;
    readonly points: number;
  }> | null | undefined;
  readonly topTags: ReadonlyArray<{
    readonly count: number;
    readonly isPrimary: boolean;
    readonly name: string;
    readonly uuid: string;
  }> | null | undefined;
  readonly " $fragmentType": "Breakdowns_profile";
};
export type Breakdowns_profile$key = {
  readonly " $data"?: Breakdowns_profile$data;
  readonly " $fragmentSpreads": FragmentRefs<"Breakdowns_profile">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
},
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "count",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Breakdowns_profile",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "Person",
      "kind": "LinkedField",
      "name": "person",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "PersonScore",
          "kind": "LinkedField",
          "name": "threatScore",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "value",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "grade",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "ThreatScoreTerm",
      "kind": "LinkedField",
      "name": "scoreTerms",
      "plural": true,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "points",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "VipRecordCategory",
      "kind": "LinkedField",
      "name": "recordCategories",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "kind",
          "storageKey": null
        },
        (v1/*:: as any*/),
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
          "kind": "ScalarField",
          "name": "severity",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "VipTopTag",
      "kind": "LinkedField",
      "name": "topTags",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "uuid",
          "storageKey": null
        },
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isPrimary",
          "storageKey": null
        },
        (v1/*:: as any*/)
      ],
      "storageKey": null
    }
  ],
  "type": "VipProfile",
  "abstractKey": null
};
})();

(node as any).hash = "a81d21bea8594c19254e196e6d33fb4d";

export default node;
