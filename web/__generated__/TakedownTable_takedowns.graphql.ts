/**
 * @generated SignedSource<<9a9b6d57ca3521912e429486faeed352>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type TakedownStatus = "FINISHED" | "OPEN" | "STARTED";
import type { FragmentRefs } from "relay-runtime";
export type TakedownTable_takedowns$data = ReadonlyArray<{
  readonly company: {
    readonly name: string;
    readonly uuid: string;
  } | null | undefined;
  readonly createdAt: string;
  readonly id: string;
  readonly requester: {
    readonly name: string;
  } | null | undefined;
  readonly status: TakedownStatus;
  readonly updatedAt: string;
  readonly url: string;
  readonly uuid: string;
  readonly " $fragmentSpreads": FragmentRefs<"badges_takedown">;
  readonly " $fragmentType": "TakedownTable_takedowns";
}>;
export type TakedownTable_takedowns$key = ReadonlyArray<{
  readonly " $data"?: TakedownTable_takedowns$data;
  readonly " $fragmentSpreads": FragmentRefs<"TakedownTable_takedowns">;
}>;

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
},
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "TakedownTable_takedowns",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "url",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "status",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "createdAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "updatedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Company",
      "kind": "LinkedField",
      "name": "company",
      "plural": false,
      "selections": [
        (v0/*:: as any*/),
        (v1/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "User",
      "kind": "LinkedField",
      "name": "requester",
      "plural": false,
      "selections": [
        (v1/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "badges_takedown"
    }
  ],
  "type": "Takedown",
  "abstractKey": null
};
})();

(node as any).hash = "0fca3d249226a3f3bb81baef4790ea20";

export default node;
