import { batchRoute } from '../../platform/http/batch';
import { byUuid, item, noContent } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { addProduct, getProduct, listProducts, removeProduct } from './products';
import { newProduct, productListFields, productListQuery, supplierProduct } from './schemas';

export const productRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/supplier-products',
    summary: "List the suppliers' products that a company uses, with their CVEs",
    access: 'suppliers:viewAny',
    query: productListQuery,
    response: listOf(supplierProduct),
    handle: (scope, { query }) => listProducts(scope, query),
  }),
  batchRoute({
    name: 'supplier-products',
    summary: 'List the products of several suppliers',
    access: 'suppliers:viewAny',
    query: productListFields,
    result: listOf(supplierProduct),
    load: (scope, parent, query) => listProducts(scope, { ...query, supplier_uuid: parent }),
  }),
  route({
    method: 'POST',
    path: '/v1/supplier-products',
    summary: "Add one of a supplier's products",
    access: 'suppliers:create',
    status: 201,
    body: newProduct,
    response: item(supplierProduct),
    handle: async (scope, { body }) => ({
      data: await getProduct(scope, await addProduct(scope, body)),
    }),
  }),
  route({
    method: 'GET',
    path: '/v1/supplier-products/:uuid',
    summary: 'Read a product, with its CVEs',
    access: 'suppliers:view',
    params: byUuid,
    response: item(supplierProduct),
    handle: async (scope, { params }) => ({ data: await getProduct(scope, params.uuid) }),
  }),
  route({
    method: 'DELETE',
    path: '/v1/supplier-products/:uuid',
    summary: 'Remove a product',
    access: 'suppliers:create',
    status: 204,
    params: byUuid,
    response: noContent,
    handle: (scope, { params }) => removeProduct(scope, params.uuid).then(() => undefined),
  }),
];
