/**
 * @generated SignedSource<<4b8ac0aa727fbfaa60c7ac478f63879c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type Portfolio_workspace$data = {
  readonly A: {
    readonly totalCount: number;
  } | null | undefined;
  readonly B: {
    readonly totalCount: number;
  } | null | undefined;
  readonly C: {
    readonly totalCount: number;
  } | null | undefined;
  readonly D: {
    readonly totalCount: number;
  } | null | undefined;
  readonly companies: {
    readonly nodes: ReadonlyArray<{
      readonly " $fragmentSpreads": FragmentRefs<"CompanyTable_companies">;
    }>;
    readonly totalCount: number;
  } | null | undefined;
  readonly " $fragmentSpreads": FragmentRefs<"OrganisationSummary_workspace" | "TakedownTracker_workspace" | "VipTracker_workspace">;
  readonly " $fragmentType": "Portfolio_workspace";
};
export type Portfolio_workspace$key = {
  readonly " $data"?: Portfolio_workspace$data;
  readonly " $fragmentSpreads": FragmentRefs<"Portfolio_workspace">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "totalCount",
  "storageKey": null
},
v1 = {
  "kind": "Literal",
  "name": "first",
  "value": 0
},
v2 = [
  (v0/*:: as any*/)
];
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Portfolio_workspace",
  "selections": [
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "OrganisationSummary_workspace"
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "TakedownTracker_workspace"
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "VipTracker_workspace"
    },
    {
      "alias": null,
      "args": [
        {
          "kind": "Literal",
          "name": "first",
          "value": 10
        },
        {
          "kind": "Literal",
          "name": "sort",
          "value": {
            "key": "THREAT_SCORE"
          }
        }
      ],
      "concreteType": "CompanyConnection",
      "kind": "LinkedField",
      "name": "companies",
      "plural": false,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "concreteType": "Company",
          "kind": "LinkedField",
          "name": "nodes",
          "plural": true,
          "selections": [
            {
              "args": null,
              "kind": "FragmentSpread",
              "name": "CompanyTable_companies"
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": "companies(first:10,sort:{\"key\":\"THREAT_SCORE\"})"
    },
    {
      "alias": "A",
      "args": [
        {
          "kind": "Literal",
          "name": "filter",
          "value": {
            "grade": "A"
          }
        },
        (v1/*:: as any*/)
      ],
      "concreteType": "CompanyConnection",
      "kind": "LinkedField",
      "name": "companies",
      "plural": false,
      "selections": (v2/*:: as any*/),
      "storageKey": "companies(filter:{\"grade\":\"A\"},first:0)"
    },
    {
      "alias": "B",
      "args": [
        {
          "kind": "Literal",
          "name": "filter",
          "value": {
            "grade": "B"
          }
        },
        (v1/*:: as any*/)
      ],
      "concreteType": "CompanyConnection",
      "kind": "LinkedField",
      "name": "companies",
      "plural": false,
      "selections": (v2/*:: as any*/),
      "storageKey": "companies(filter:{\"grade\":\"B\"},first:0)"
    },
    {
      "alias": "C",
      "args": [
        {
          "kind": "Literal",
          "name": "filter",
          "value": {
            "grade": "C"
          }
        },
        (v1/*:: as any*/)
      ],
      "concreteType": "CompanyConnection",
      "kind": "LinkedField",
      "name": "companies",
      "plural": false,
      "selections": (v2/*:: as any*/),
      "storageKey": "companies(filter:{\"grade\":\"C\"},first:0)"
    },
    {
      "alias": "D",
      "args": [
        {
          "kind": "Literal",
          "name": "filter",
          "value": {
            "grade": "D"
          }
        },
        (v1/*:: as any*/)
      ],
      "concreteType": "CompanyConnection",
      "kind": "LinkedField",
      "name": "companies",
      "plural": false,
      "selections": (v2/*:: as any*/),
      "storageKey": "companies(filter:{\"grade\":\"D\"},first:0)"
    }
  ],
  "type": "Workspace",
  "abstractKey": null
};
})();

(node as any).hash = "02cb70848d16637cecbf6e49cc7bc46b";

export default node;
