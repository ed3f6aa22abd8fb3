/**
 * @generated SignedSource<<0083a16f9f948f21eacc9603c2d9a2b2>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type BusinessImpact = "HIGH" | "MINIMAL" | "MODERATE";
export type SupplierUpdateInput = {
  businessImpact?: BusinessImpact | null | undefined;
  id: string;
  name?: string | null | undefined;
  notes?: string | null | undefined;
  ownerId?: string | null | undefined;
  reviewOn?: string | null | undefined;
};
export type PrivatePanelMutation$variables = {
  input: SupplierUpdateInput;
};
export type PrivatePanelMutation$data = {
  readonly supplierUpdate: {
    readonly supplier: {
      readonly " $fragmentSpreads": FragmentRefs<"PrivatePanel_supplier">;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type PrivatePanelMutation = {
  response: PrivatePanelMutation$data;
  variables: PrivatePanelMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "concreteType": "UserError",
  "kind": "LinkedField",
  "name": "userErrors",
  "plural": true,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "field",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
},
v5 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "PrivatePanelMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "SupplierPayload",
        "kind": "LinkedField",
        "name": "supplierUpdate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Supplier",
            "kind": "LinkedField",
            "name": "supplier",
            "plural": false,
            "selections": [
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "PrivatePanel_supplier"
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "PrivatePanelMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "SupplierPayload",
        "kind": "LinkedField",
        "name": "supplierUpdate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Supplier",
            "kind": "LinkedField",
            "name": "supplier",
            "plural": false,
            "selections": [
              (v3/*:: as any*/),
              (v4/*:: as any*/),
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
                  (v5/*:: as any*/),
                  (v4/*:: as any*/),
                  (v3/*:: as any*/)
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
                  (v5/*:: as any*/),
                  (v3/*:: as any*/)
                ],
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "businessImpact",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "62f53494c446efba855799ef200c36f6",
    "id": null,
    "metadata": {},
    "name": "PrivatePanelMutation",
    "operationKind": "mutation",
    "text": "mutation PrivatePanelMutation(\n  $input: SupplierUpdateInput!\n) {\n  supplierUpdate(input: $input) {\n    supplier {\n      ...PrivatePanel_supplier\n      id\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n\nfragment ImpactMenu_supplier on Supplier {\n  id\n  name\n  businessImpact\n}\n\nfragment PrivatePanel_supplier on Supplier {\n  id\n  name\n  notes\n  reviewOn\n  owner {\n    uuid\n    name\n    id\n  }\n  company {\n    uuid\n    id\n  }\n  ...ImpactMenu_supplier\n}\n"
  }
};
})();

(node as any).hash = "14d3b7bd5e32b6dc0a454d8a92f5a19a";

export default node;
