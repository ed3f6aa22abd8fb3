/**
 * @generated SignedSource<<3ae2160cd2aec3559ff2a95f88dbf8a0>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type AppDocumentCategoryDeleteInput = {
  id: string;
};
export type CategoriesScreenDeleteMutation$variables = {
  input: AppDocumentCategoryDeleteInput;
};
export type CategoriesScreenDeleteMutation$data = {
  readonly appDocumentCategoryDelete: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type CategoriesScreenDeleteMutation = {
  response: CategoriesScreenDeleteMutation$data;
  variables: CategoriesScreenDeleteMutation$variables;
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
    "concreteType": "EmptyPayload",
    "kind": "LinkedField",
    "name": "appDocumentCategoryDelete",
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
    "name": "CategoriesScreenDeleteMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "CategoriesScreenDeleteMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "b2be73408b938390e025bcc33f86a3c7",
    "id": null,
    "metadata": {},
    "name": "CategoriesScreenDeleteMutation",
    "operationKind": "mutation",
    "text": "mutation CategoriesScreenDeleteMutation(\n  $input: AppDocumentCategoryDeleteInput!\n) {\n  appDocumentCategoryDelete(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "8be85619b9f15aa0201db4a6143322b9";

export default node;
