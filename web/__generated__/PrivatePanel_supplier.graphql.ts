/**
 * @generated SignedSource<<cdc4a8322968d47cc2616fdb39b67ab3>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type PrivatePanel_supplier$data = {
  readonly company: {
    readonly uuid: string;
  } | null | undefined;
  readonly id: string;
  readonly name: string;
  readonly notes: string;
  readonly owner: {
    readonly name: string;
    readonly uuid: string;
  } | null | undefined;
  readonly reviewOn: string | null | undefined;
  readonly " $fragmentSpreads": FragmentRefs<"ImpactMenu_supplier">;
  readonly " $fragmentType": "PrivatePanel_supplier";
};
export type PrivatePanel_supplier$key = {
  readonly " $data"?: PrivatePanel_supplier$data;
  readonly " $fragmentSpreads": FragmentRefs<"PrivatePanel_supplier">;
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
  "name": "uuid",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "PrivatePanel_supplier",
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
      "name": "notes",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "reviewOn",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "User",
      "kind": "LinkedField",
      "name": "owner",
      "plural": false,
      "selections": [
        (v1/*:: as any*/),
        (v0/*:: as any*/)
      ],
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
        (v1/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "ImpactMenu_supplier"
    }
  ],
  "type": "Supplier",
  "abstractKey": null
};
})();

(node as any).hash = "af0d7a7a7a0fdb901be84c7461aa701f";

export default node;
