/**
 * @generated SignedSource<<572f3297baaf4b0512d2090b84f592da>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type BrandImageDeleteInput = {
  id: string;
};
export type BrandImagesMutation$variables = {
  input: BrandImageDeleteInput;
};
export type BrandImagesMutation$data = {
  readonly brandImageDelete: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type BrandImagesMutation = {
  response: BrandImagesMutation$data;
  variables: BrandImagesMutation$variables;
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
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "BrandDeletePayload",
    "kind": "LinkedField",
    "name": "brandImageDelete",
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
    "name": "BrandImagesMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "BrandImagesMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "968b8c8d804cc99c03b23adde2645cc7",
    "id": null,
    "metadata": {},
    "name": "BrandImagesMutation",
    "operationKind": "mutation",
    "text": "mutation BrandImagesMutation(\n  $input: BrandImageDeleteInput!\n) {\n  brandImageDelete(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "d20ccd703fbfcedc90c0582b52eeddc7";

export default node;
