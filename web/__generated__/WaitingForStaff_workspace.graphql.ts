/**
 * @generated SignedSource<<74ba5ae84a54cef82ad7158a69d4dfb6>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type WaitingForStaff_workspace$data = {
  readonly reviewQueue: {
    readonly totalCount: number;
  } | null | undefined;
  readonly upgradeRequests: {
    readonly totalCount: number;
  } | null | undefined;
  readonly waitingSupplierCount: number | null | undefined;
  readonly " $fragmentType": "WaitingForStaff_workspace";
};
export type WaitingForStaff_workspace$key = {
  readonly " $data"?: WaitingForStaff_workspace$data;
  readonly " $fragmentSpreads": FragmentRefs<"WaitingForStaff_workspace">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "kind": "Literal",
  "name": "first",
  "value": 0
},
v1 = [
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "totalCount",
    "storageKey": null
  }
];
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "WaitingForStaff_workspace",
  "selections": [
    {
      "alias": null,
      "args": [
        {
          "kind": "Literal",
          "name": "filter",
          "value": {
            "isRejected": false
          }
        },
        (v0/*:: as any*/)
      ],
      "concreteType": "ReviewItemConnection",
      "kind": "LinkedField",
      "name": "reviewQueue",
      "plural": false,
      "selections": (v1/*:: as any*/),
      "storageKey": "reviewQueue(filter:{\"isRejected\":false},first:0)"
    },
    {
      "alias": null,
      "args": [
        (v0/*:: as any*/)
      ],
      "concreteType": "UpgradeRequestConnection",
      "kind": "LinkedField",
      "name": "upgradeRequests",
      "plural": false,
      "selections": (v1/*:: as any*/),
      "storageKey": "upgradeRequests(first:0)"
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "waitingSupplierCount",
      "storageKey": null
    }
  ],
  "type": "Workspace",
  "abstractKey": null
};
})();

(node as any).hash = "eaeebc88f62932fd0f79b2a4f2fbca38";

export default node;
