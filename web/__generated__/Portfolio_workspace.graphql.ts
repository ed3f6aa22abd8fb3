/**
 * @generated SignedSource<<912e555d06e6b344da7b908f328d8eb5>>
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
  readonly paid: {
    readonly nodes: ReadonlyArray<{
      readonly " $fragmentSpreads": FragmentRefs<"CompanyTable_companies">;
    }>;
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
  "kind": "Literal",
  "name": "first",
  "value": 10
},
v1 = {
  "kind": "Literal",
  "name": "sort",
  "value": {
    "key": "THREAT_SCORE"
  }
},
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "totalCount",
  "storageKey": null
},
v3 = {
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
},
v4 = {
  "kind": "Literal",
  "name": "first",
  "value": 0
},
v5 = [
  (v2/*:: as any*/)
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
        (v0/*:: as any*/),
        (v1/*:: as any*/)
      ],
      "concreteType": "CompanyConnection",
      "kind": "LinkedField",
      "name": "companies",
      "plural": false,
      "selections": [
        (v2/*:: as any*/),
        (v3/*:: as any*/)
      ],
      "storageKey": "companies(first:10,sort:{\"key\":\"THREAT_SCORE\"})"
    },
    {
      "alias": "paid",
      "args": [
        {
          "kind": "Literal",
          "name": "filter",
          "value": {
            "hideExpired": true,
            "isActive": true,
            "tiers": [
              "PRO",
              "PARTNER",
              "ENTERPRISE"
            ]
          }
        },
        (v0/*:: as any*/),
        (v1/*:: as any*/)
      ],
      "concreteType": "CompanyConnection",
      "kind": "LinkedField",
      "name": "companies",
      "plural": false,
      "selections": [
        (v3/*:: as any*/)
      ],
      "storageKey": "companies(filter:{\"hideExpired\":true,\"isActive\":true,\"tiers\":[\"PRO\",\"PARTNER\",\"ENTERPRISE\"]},first:10,sort:{\"key\":\"THREAT_SCORE\"})"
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
        (v4/*:: as any*/)
      ],
      "concreteType": "CompanyConnection",
      "kind": "LinkedField",
      "name": "companies",
      "plural": false,
      "selections": (v5/*:: as any*/),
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
        (v4/*:: as any*/)
      ],
      "concreteType": "CompanyConnection",
      "kind": "LinkedField",
      "name": "companies",
      "plural": false,
      "selections": (v5/*:: as any*/),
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
        (v4/*:: as any*/)
      ],
      "concreteType": "CompanyConnection",
      "kind": "LinkedField",
      "name": "companies",
      "plural": false,
      "selections": (v5/*:: as any*/),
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
        (v4/*:: as any*/)
      ],
      "concreteType": "CompanyConnection",
      "kind": "LinkedField",
      "name": "companies",
      "plural": false,
      "selections": (v5/*:: as any*/),
      "storageKey": "companies(filter:{\"grade\":\"D\"},first:0)"
    }
  ],
  "type": "Workspace",
  "abstractKey": null
};
})();

(node as any).hash = "84b00616bceb6009046caccc8895e2d7";

export default node;
