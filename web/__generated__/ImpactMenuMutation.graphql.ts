/**
 * @generated SignedSource<<82d2268708635494d0b3fcb321b081d5>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type BusinessImpact = "HIGH" | "MINIMAL" | "MODERATE";
export type SupplierUpdateInput = {
  businessImpact?: BusinessImpact | null | undefined;
  id: string;
  name?: string | null | undefined;
  notes?: string | null | undefined;
  ownerId?: string | null | undefined;
  reviewOn?: string | null | undefined;
};
export type ImpactMenuMutation$variables = {
  input: SupplierUpdateInput;
};
export type ImpactMenuMutation$data = {
  readonly supplierUpdate: {
    readonly supplier: {
      readonly businessImpact: BusinessImpact | null | undefined;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type ImpactMenuMutation = {
  response: ImpactMenuMutation$data;
  variables: ImpactMenuMutation$variables;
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
  "kind": "ScalarField",
  "name": "businessImpact",
  "storageKey": null
},
v3 = {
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
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "ImpactMenuMutation",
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
              (v2/*:: as any*/)
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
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
    "name": "ImpactMenuMutation",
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
              (v2/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "1f09e88d6bef52cdd1a91ea5bafe38f1",
    "id": null,
    "metadata": {},
    "name": "ImpactMenuMutation",
    "operationKind": "mutation",
    "text": "mutation ImpactMenuMutation(\n  $input: SupplierUpdateInput!\n) {\n  supplierUpdate(input: $input) {\n    supplier {\n      businessImpact\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "c267b5bb36dda4e1f7ac847e27d21b33";

export default node;
