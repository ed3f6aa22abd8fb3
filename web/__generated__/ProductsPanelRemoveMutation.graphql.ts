/**
 * @generated SignedSource<<935f151dfad8e7d272bd37c24469f0f3>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ProductsPanelRemoveMutation$variables = {
  productId: string;
};
export type ProductsPanelRemoveMutation$data = {
  readonly supplierProductRemove: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type ProductsPanelRemoveMutation = {
  response: ProductsPanelRemoveMutation$data;
  variables: ProductsPanelRemoveMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "productId"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "fields": [
          {
            "kind": "Variable",
            "name": "productId",
            "variableName": "productId"
          }
        ],
        "kind": "ObjectValue",
        "name": "input"
      }
    ],
    "concreteType": "SupplierDeletePayload",
    "kind": "LinkedField",
    "name": "supplierProductRemove",
    "plural": false,
    "selections": [
      {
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
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "ProductsPanelRemoveMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ProductsPanelRemoveMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "d5de3f32392b945a8204a29ebabbb0ea",
    "id": null,
    "metadata": {},
    "name": "ProductsPanelRemoveMutation",
    "operationKind": "mutation",
    "text": "mutation ProductsPanelRemoveMutation(\n  $productId: ID!\n) {\n  supplierProductRemove(input: {productId: $productId}) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "6db8ec51eb5a91c15e9b0d64a666febe";

export default node;
