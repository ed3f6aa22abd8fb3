/**
 * @generated SignedSource<<c23c9f9c6f34dc49cd6fc12811b9b946>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type AppDocumentAudience = "EVERYONE" | "STAFF";
export type AppDocumentCategorySaveInput = {
  audience: AppDocumentAudience;
  id?: string | null | undefined;
  name: string;
};
export type CategoriesScreenSaveMutation$variables = {
  input: AppDocumentCategorySaveInput;
};
export type CategoriesScreenSaveMutation$data = {
  readonly appDocumentCategorySave: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type CategoriesScreenSaveMutation = {
  response: CategoriesScreenSaveMutation$data;
  variables: CategoriesScreenSaveMutation$variables;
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
    "concreteType": "AppDocumentCategoryPayload",
    "kind": "LinkedField",
    "name": "appDocumentCategorySave",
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
    "name": "CategoriesScreenSaveMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "CategoriesScreenSaveMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "bca45ba2e7c33c37ab7b3c5259d385ad",
    "id": null,
    "metadata": {},
    "name": "CategoriesScreenSaveMutation",
    "operationKind": "mutation",
    "text": "mutation CategoriesScreenSaveMutation(\n  $input: AppDocumentCategorySaveInput!\n) {\n  appDocumentCategorySave(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "abf00d49eddea0c8346384e58d99bac2";

export default node;
