/**
 * @generated SignedSource<<536eec42f980b1933424591fa89355e2>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type LicenceTier = "ENTERPRISE" | "FREE" | "PARTNER" | "PRO" | "TRIAL";
import type { FragmentRefs } from "relay-runtime";
export type CompanyDrawer_company$data = {
  readonly accountManager: {
    readonly id: string;
  } | null | undefined;
  readonly id: string;
  readonly isActive: boolean;
  readonly isMaster: boolean;
  readonly licence: {
    readonly expiresAt: string | null | undefined;
    readonly tier: LicenceTier;
  };
  readonly name: string;
  readonly organisation: {
    readonly id: string;
  } | null | undefined;
  readonly " $fragmentType": "CompanyDrawer_company";
};
export type CompanyDrawer_company$key = {
  readonly " $data"?: CompanyDrawer_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"CompanyDrawer_company">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v1 = [
  (v0/*:: as any*/)
];
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "CompanyDrawer_company",
  "selections": [
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "name",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isActive",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isMaster",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Licence",
      "kind": "LinkedField",
      "name": "licence",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "tier",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "expiresAt",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Organisation",
      "kind": "LinkedField",
      "name": "organisation",
      "plural": false,
      "selections": (v1/*:: as any*/),
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "User",
      "kind": "LinkedField",
      "name": "accountManager",
      "plural": false,
      "selections": (v1/*:: as any*/),
      "storageKey": null
    }
  ],
  "type": "Company",
  "abstractKey": null
};
})();

(node as any).hash = "0adfd6cedd548c90ee02b3d12a835265";

export default node;
